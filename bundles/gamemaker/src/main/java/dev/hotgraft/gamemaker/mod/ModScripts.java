package dev.hotgraft.gamemaker.mod;

import dev.hotgraft.api.gamemaker.Event;
import dev.hotgraft.api.gamemaker.Script;
import dev.hotgraft.api.gamemaker.Scripts;
import dev.hotgraft.gamemaker.find.FunctionTable;
import java.util.List;

/** One mod's {@link Scripts}. A symbol's prefix decides its convention, so one that is not known is never called. */
public record ModScripts(Session session) implements Scripts {
    @Override
    public Script script(String name) {
        String symbol = FunctionTable.isScript(name) ? name : FunctionTable.SCRIPT + name;
        if (session.engine.functions().addresses().get(symbol) instanceof Long address) {
            return new BoundScript(session, name, symbol, address, null, null);
        }
        throw Missing.name("script", name, scriptNames());
    }

    @Override
    public Event event(String name) {
        String symbol = FunctionTable.isEvent(name) ? name : FunctionTable.EVENT + name;
        if (session.engine.functions().addresses().get(symbol) instanceof Long address) {
            return new GameEvent(session, name, symbol, address);
        }
        throw Missing.name("event", name, eventNames());
    }

    @Override
    public List<String> scriptNames() {
        return session.engine.functions().scriptNames();
    }

    @Override
    public List<String> eventNames() {
        return session.engine.functions().eventNames();
    }
}
