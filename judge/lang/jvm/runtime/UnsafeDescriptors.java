package judge;

import java.io.FileDescriptor;
import java.lang.reflect.Field;
import java.util.function.IntFunction;
import sun.misc.Unsafe;

/**
 * Makes a FileDescriptor from its number without --add-opens, which slows the start of older JDKs.
 * Newer ones are retiring Unsafe, so for them this file is not compiled.
 */
final class UnsafeDescriptors implements IntFunction<FileDescriptor> {
    private final Unsafe unsafe;
    private final long offset;

    @SuppressWarnings({"deprecation", "removal"})
    UnsafeDescriptors() throws ReflectiveOperationException {
        Field instance = Unsafe.class.getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        unsafe = (Unsafe) instance.get(null);
        offset = unsafe.objectFieldOffset(FileDescriptor.class.getDeclaredField("fd"));
    }

    @Override
    @SuppressWarnings("removal")
    public FileDescriptor apply(int number) {
        FileDescriptor descriptor = new FileDescriptor();
        unsafe.putInt(descriptor, offset, number);
        return descriptor;
    }
}
