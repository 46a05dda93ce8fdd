package dev.hotgraft.lib.control;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * A shell command.
 *
 * @param words one word is a line for the shell to parse; several are a command and its arguments, taken as they are
 * @param folder what relative paths in it start from
 */
public record Request(List<String> words, boolean json, String folder) {

    private static final int PROTOCOL = 0x48470001;
    private static final int MOST_WORDS = 1000;

    public void writeTo(DataOutputStream out) throws IOException {
        out.writeInt(PROTOCOL);
        out.writeBoolean(json);
        out.writeUTF(folder);
        out.writeInt(words.size());
        for (String word : words) {
            out.writeUTF(word);
        }
        out.flush();
    }

    public static Request readFrom(DataInputStream in) throws IOException {
        if (in.readInt() != PROTOCOL) {
            throw new IOException("The command and the game have different versions of Hotgraft");
        }
        boolean json = in.readBoolean();
        String folder = in.readUTF();
        int count = in.readInt();
        if (count < 1 || count > MOST_WORDS) {
            throw new IOException("A command has from 1 to " + MOST_WORDS + " words");
        }
        List<String> words = new ArrayList<>();
        while (words.size() < count) {
            words.add(in.readUTF());
        }
        return new Request(List.copyOf(words), json, folder);
    }
}
