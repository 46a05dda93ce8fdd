package dev.hotgraft.spi.call;

/** Offsets and values of {@code struct call} and {@code struct thread} in {@code bridge.h}. */
public final class NativeLayout {
    public static final int CALL_XMM = 0;
    public static final int XMM_BYTES = 16;

    /** The first of the sixteen general registers, which are in the processor's order. */
    public static final int CALL_RAX = 256;

    public static final int CALL_RCX = 264;
    public static final int CALL_RDX = 272;
    public static final int CALL_RBX = 280;
    public static final int CALL_RSP = 288;
    public static final int CALL_RSI = 304;
    public static final int CALL_RDI = 312;
    public static final int CALL_R8 = 320;
    public static final int CALL_R9 = 328;
    public static final int CALL_OUT_XMM0 = 384;
    public static final int CALL_OUT_XMM1 = 400;
    public static final int CALL_OUT_RAX = 416;
    public static final int CALL_OUT_RDX = 424;
    public static final int CALL_TARGET = 432;
    public static final int CALL_STACK_WORDS = 440;
    public static final int CALL_OUTCOME = 448;
    public static final int CALL_ESCAPE_OBJECT = 456;
    public static final int CALL_ESCAPE_VALUE = 464;
    public static final int CALL_MXCSR = 472;
    public static final int CALL_SITE = 480;
    public static final int CALL_FLAGS = 488;
    public static final int CALL_SITE_RETURN_ADDRESS = 496;
    public static final int CALL_RETURN_ADDRESS = 504;
    public static final int CALL_STACK = 512;

    public static final int THREAD_STACK_LOW = 0;
    public static final int THREAD_STACK_HIGH = 8;
    public static final int THREAD_IN_JAVA = 16;
    public static final int THREAD_MXCSR = 20;
    public static final int THREAD_ERRNO_AT = 24;
    public static final int THREAD_ERRNO = 32;
    public static final int THREAD_DEPTH = 36;
    public static final int THREAD_LAST_ERROR = 48;

    public static final int OUTCOME_RETURNED = 0;
    public static final int OUTCOME_THREW = 1;
    public static final int OUTCOME_JUMPED = 2;
    public static final int OUTCOME_ENDED_THREAD = 3;
    public static final int OUTCOME_FAULTED = 4;

    /** Set by Java alone: the original is to run once the stub has put all registers back. */
    public static final int OUTCOME_DECLINED = -1;

    private NativeLayout() {}

    /** Where a call leaves the register that it was given at this offset, or -1 if that cannot hold a result. */
    public static int outcomeOfRegister(int offset) {
        return switch (offset) {
            case CALL_XMM -> CALL_OUT_XMM0;
            case CALL_XMM + XMM_BYTES -> CALL_OUT_XMM1;
            case CALL_RAX -> CALL_OUT_RAX;
            case CALL_RDX -> CALL_OUT_RDX;
            default -> -1;
        };
    }
}
