package judge;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The table of names at the start of a class file: section 4.4 of the JVM's specification. */
final class ConstantPool {
    private static final int HEADER_SIZE = 8;
    private static final int UTF8 = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int FIELD = 9;
    private static final int INTERFACE_METHOD = 11;
    /** The size of each other kind of entry, by its tag. */
    private static final int[] SIZES =
            {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};

    /** By index; null for an entry that is no text. */
    final String[] texts;
    /** The indexes of the entries that refer to a field or a method. */
    final List<Integer> members = new ArrayList<>();
    private final byte[][] contents;

    ConstantPool(byte[] code) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(code));
        in.skipBytes(HEADER_SIZE);
        texts = new String[in.readUnsignedShort()];
        contents = new byte[texts.length][];
        for (int index = 1; index < texts.length; index++) {
            int tag = in.readUnsignedByte();
            contents[index] = in.readNBytes(SIZES[tag]);
            if (tag == UTF8) {
                texts[index] = in.readUTF();
            } else if (tag >= FIELD && tag <= INTERFACE_METHOD) {
                members.add(index);
            } else if (tag == LONG || tag == DOUBLE) {
                index++; // these take two places
            }
        }
    }

    String ownerOf(int member) {
        return texts[link(link(member, 0), 0)].replace('/', '.');
    }

    String nameOf(int member) {
        return texts[link(link(member, 1), 0)];
    }

    /** The first or second index that an entry holds. */
    private int link(int index, int which) {
        byte[] content = contents[index];
        return (content[2 * which] & 0xff) << 8 | content[2 * which + 1] & 0xff;
    }
}
