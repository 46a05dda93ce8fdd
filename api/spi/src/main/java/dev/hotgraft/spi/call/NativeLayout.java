package dev.hotgraft.spi.call;

/** Offsets and values of {@code struct call} and {@code struct thread} in {@code bridge.h}. */
public final class NativeLayout {

    public static final int CALL_XMM = 0;
    public static final int XMM_BYTES = 16;
    public static final int CALL_RAX = 256;
    public static final int CALL_RCX = 264;
    public static final int CALL_RDX = 272;
    public static final int CALL_RSI = 280;
    public static final int CALL_RDI = 288;
    public static final int CALL_R8 = 296;
    public static final int CALL_R9 = 304;
    public static final int CALL_R10 = 312;
    public static final int CALL_R11 = 320;
    public static final int CALL_RBX = 328;
    public static final int CALL_TARGET = 336;
    public static final int CALL_STACK_WORDS = 344;
    public static final int CALL_OUTCOME = 352;
    public static final int CALL_ESCAPE_OBJECT = 360;
    public static final int CALL_ESCAPE_VALUE = 368;
    public static final int CALL_MXCSR = 376;
    public static final int CALL_RETURN_ADDRESS = 384;
    public static final int CALL_STACK = 392;

    public static final int THREAD_STACK_LOW = 0;
    public static final int THREAD_STACK_HIGH = 8;
    public static final int THREAD_IN_JAVA = 16;
    public static final int THREAD_MXCSR = 20;
    public static final int THREAD_ERRNO_AT = 24;
    public static final int THREAD_ERRNO = 32;
    public static final int THREAD_DEPTH = 36;

    public static final int OUTCOME_RETURNED = 0;
    public static final int OUTCOME_THREW = 1;
    public static final int OUTCOME_JUMPED = 2;
    public static final int OUTCOME_ENDED_THREAD = 3;

    /** Set by Java alone: the stub is to run the original itself. */
    public static final int OUTCOME_DECLINED = -1;

    private NativeLayout() {}
}
