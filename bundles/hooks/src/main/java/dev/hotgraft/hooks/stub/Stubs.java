package dev.hotgraft.hooks.stub;

import static com.github.icedland.iced.x86.asm.AsmRegisters.eax;
import static com.github.icedland.iced.x86.asm.AsmRegisters.edx;
import static com.github.icedland.iced.x86.asm.AsmRegisters.qword_ptr;
import static com.github.icedland.iced.x86.asm.AsmRegisters.r11;
import static com.github.icedland.iced.x86.asm.AsmRegisters.rsp;
import static com.github.icedland.iced.x86.asm.AsmRegisters.xmm0;

import com.github.icedland.iced.x86.Code;
import com.github.icedland.iced.x86.ICRegisters;
import com.github.icedland.iced.x86.Instruction;
import com.github.icedland.iced.x86.asm.AsmRegisters;
import com.github.icedland.iced.x86.asm.CodeAssembler;
import com.github.icedland.iced.x86.asm.CodeLabel;
import dev.hotgraft.spi.host.Shim;
import dev.hotgraft.spi.platform.CodeMemory;
import dev.hotgraft.spi.platform.Stretch;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** The code that all sites share, and the templates of their own. Each is assembled once. Its user locks it. */
public final class Stubs {

    /** Code that can run at any address, with the places in it as distances from its start. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Template(byte[] code, List<Stretch> stretches, int cross, int afterCrossing, int pass, int counted) {
        int cellFromReturn() {
            return CodeMemory.DATA_DISTANCE - afterCrossing;
        }
    }

    private final CodeMemory memory;
    private final Shim.StubSupport support;
    private final long upcall;
    private final Template atEntry = template(false);
    private final Assembly thorough;
    private long thoroughAt;
    private long quickAt;
    private long anywhereAt;
    private @Nullable Template anywhere;

    public Stubs(CodeMemory memory, Shim.StubSupport support, long upcall) {
        this.memory = memory;
        this.support = support;
        this.upcall = upcall;
        this.thorough = Crossing.atEntry(support, upcall, atEntry.cellFromReturn(), true);
        thorough.assembleAt(0);
    }

    /** Since a site's cell is always at the same distance, its code is the same bytes everywhere. */
    private static Template template(boolean anywhere) {
        Assembly code = new Assembly();
        CodeAssembler asm = code.asm;
        long cell = CodeMemory.DATA_DISTANCE;
        CodeLabel cross = asm.createLabel();
        CodeLabel afterCrossing = asm.createLabel();
        CodeLabel pass = asm.createLabel();
        CodeLabel counted = asm.createLabel();
        if (anywhere) {
            // No call leads here, so there is no return address.
            code.from(null);
        }
        code.jumpThrough(cell + SiteCode.ROUTE);
        asm.label(cross);
        if (anywhere) {
            asm.lea(rsp, qword_ptr(rsp, -SavedRegisters.RED_ZONE));
        }
        code.callThrough(cell + SiteCode.CROSSING);
        asm.label(afterCrossing);
        asm.je(pass);
        asm.ret();
        asm.label(pass);
        code.jumpThrough(cell + SiteCode.ORIGINAL);
        asm.label(counted);
        Runnable otherThreads = code.count(cell + SiteCode.COUNTER);
        code.jumpThrough(cell + SiteCode.AFTER_COUNT);
        otherThreads.run();
        byte[] bytes = code.assembleAt(0);
        return new Template(
                bytes,
                code.stretches(0, bytes.length),
                (int) code.addressOf(cross),
                (int) code.addressOf(afterCrossing),
                (int) code.addressOf(pass),
                (int) code.addressOf(counted));
    }

    /** The code for a function's entry, which starts with the crossing that keeps everything. */
    public SiteCode forFunction(long near) {
        long address = Assembly.reserve(memory, near, atEntry.code().length);
        thoroughAt = thoroughAt != 0 ? thoroughAt : thorough.place(memory, 0);
        return new SiteCode(memory, address, atEntry, thoroughAt);
    }

    public SiteCode forInstruction(long near) {
        Template template = anywhere != null ? anywhere : template(true);
        long address = Assembly.reserve(memory, near, template.code().length);
        anywhereAt = anywhereAt != 0
                ? anywhereAt
                : Crossing.anywhere(support, upcall, template.cellFromReturn()).place(memory, 0);
        anywhere = template;
        return new SiteCode(memory, address, template, anywhereAt);
    }

    /** The crossing for a function across whose calls nothing is in the registers of AVX and AVX-512. */
    public long quickCrossing() {
        if (quickAt == 0) {
            quickAt = Crossing.atEntry(support, upcall, atEntry.cellFromReturn(), false)
                    .place(memory, 0);
            memory.publish();
        }
        return quickAt;
    }

    /** A function that returns 0 in every register that can hold a result. */
    public long doingNothing() {
        Assembly code = new Assembly();
        code.asm.xor(eax, eax);
        code.asm.xor(edx, edx);
        code.asm.xorps(xmm0, xmm0);
        code.asm.xorps(AsmRegisters.xmm1, AsmRegisters.xmm1);
        code.asm.ret();
        return code.place(memory, 0);
    }

    /** Code within a jump's reach of an address, which goes on to a target that may be anywhere. */
    public long relay(long near, long target) {
        Assembly code = new Assembly();
        code.asm.mov(r11, target);
        code.asm.jmp(r11);
        return code.place(memory, near);
    }

    /** For each slot of a vtable, code that jumps to whatever the slot holds at the time. */
    public long[] forwarders(long table, int slots) {
        // A caller cannot know what a virtual call leads to, so it keeps nothing in r11.
        Assembly code = new Assembly();
        for (int slot = 0; slot < slots; slot++) {
            code.asm.addInstruction(
                    Instruction.create(Code.MOV_R64_IMM64, ICRegisters.r11, table + (long) slot * Long.BYTES));
            code.asm.jmp(qword_ptr(r11));
        }
        int each = code.assembleAt(0).length / slots;
        long first = code.place(memory, 0);
        return LongStream.range(0, slots).map(slot -> first + slot * each).toArray();
    }
}
