package dev.hotgraft.platform;

import dev.hotgraft.spi.call.CallingConvention;
import dev.hotgraft.spi.call.NativeLayout;
import dev.hotgraft.spi.call.Scalar;
import dev.hotgraft.spi.call.Signature;
import java.util.ArrayList;
import java.util.List;
import org.osgi.service.component.annotations.Component;

/** The x86-64 calling convention of Linux. */
@Component(service = CallingConvention.class)
public final class SystemVConvention implements CallingConvention {

    private static final List<Integer> INTEGER_REGISTERS = List.of(
            NativeLayout.CALL_RDI,
            NativeLayout.CALL_RSI,
            NativeLayout.CALL_RDX,
            NativeLayout.CALL_RCX,
            NativeLayout.CALL_R8,
            NativeLayout.CALL_R9);
    private static final int FLOATING_REGISTERS = 8;

    @Override
    public Placement place(Signature signature) {
        List<Integer> places = new ArrayList<>();
        int integers = 0;
        int floats = 0;
        int stackWords = 0;
        for (Scalar parameter : signature.parameters()) {
            if (parameter.isFloating() && floats < FLOATING_REGISTERS) {
                places.add(NativeLayout.CALL_XMM + NativeLayout.XMM_BYTES * floats++);
            } else if (!parameter.isFloating() && integers < INTEGER_REGISTERS.size()) {
                places.add(INTEGER_REGISTERS.get(integers++));
            } else {
                places.add(NativeLayout.CALL_STACK + Long.BYTES * stackWords++);
            }
        }
        int result = signature.result().isFloating() ? NativeLayout.CALL_XMM : NativeLayout.CALL_RAX;
        return new Placement(List.copyOf(places), result, stackWords);
    }
}
