package dev.hotgraft.platform;

import dev.hotgraft.api.symbol.Convention;
import dev.hotgraft.spi.call.CallingConvention;
import dev.hotgraft.spi.call.Signature;
import dev.hotgraft.spi.platform.Os;
import org.osgi.service.component.annotations.Component;

/** The two calling conventions of x86-64. */
@Component(service = CallingConvention.class)
public final class Conventions implements CallingConvention {

    @Override
    public Convention.Abi usual() {
        return Os.CURRENT.usualAbi();
    }

    @Override
    public Placement place(Signature signature) {
        Placement declared = signature.abi() == Convention.Abi.SYSTEM_V
                ? SystemVConvention.place(signature)
                : MicrosoftConvention.place(signature);
        return new Placement(
                declared.parameters(),
                declared.result(),
                declared.resultAddress(),
                declared.stackWords() + (signature.variadic() ? Signature.VARIADIC_WORDS : 0));
    }
}
