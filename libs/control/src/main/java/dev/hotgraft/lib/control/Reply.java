package dev.hotgraft.lib.control;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** A command's output, or why it failed. */
public record Reply(boolean succeeded, String text) {

    public void writeTo(DataOutputStream out) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        out.writeBoolean(succeeded);
        out.writeInt(bytes.length);
        out.write(bytes);
        out.flush();
    }

    public static Reply readFrom(DataInputStream in) throws IOException {
        boolean succeeded = in.readBoolean();
        byte[] bytes = new byte[in.readInt()];
        in.readFully(bytes);
        return new Reply(succeeded, new String(bytes, UTF_8));
    }
}
