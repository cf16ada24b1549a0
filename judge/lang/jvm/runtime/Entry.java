package judge;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Arrays;

/** A method that could be the solution, and the class to call it on. */
final class Entry {
    final Class<?> owner;
    final Method method;

    Entry(Class<?> owner, Method method) {
        this.owner = owner;
        this.method = method;
    }

    /** Whether this is the method through which Kotlin fills in default arguments. */
    boolean hasDefaults() {
        return method.getName().endsWith("$default");
    }

    /** The parameters that the author wrote. */
    Type[] parameters() {
        Type[] all = method.getGenericParameterTypes();
        int first = needsReceiver() ? 1 : 0;
        return hasDefaults() ? Arrays.copyOfRange(all, first, all.length - 2) : all;
    }

    /** Whether {@link #newReceiver} has a way to succeed. Runs none of the solution's code. */
    boolean isCallable() {
        return !needsReceiver() || canMake(owner);
    }

    /** Runs the static initialisers. */
    void initialise() throws ClassNotFoundException {
        Class.forName(owner.getName(), true, owner.getClassLoader());
    }

    Object newReceiver() throws ReflectiveOperationException {
        return needsReceiver() ? make(owner) : null;
    }

    Object call(Object receiver, Object[] arguments) throws ReflectiveOperationException {
        method.setAccessible(true);
        Object[] all = hasDefaults() ? withDefaults(receiver, arguments) : arguments;
        return method.invoke(receiver, all);
    }

    /** The receiver, the arguments, zeros for the rest, a mask of the rest, and a null. */
    private Object[] withDefaults(Object receiver, Object[] arguments) {
        Class<?>[] types = method.getParameterTypes();
        Object[] all = new Object[types.length];
        for (int i = 0; i < all.length; i++) {
            all[i] = Array.get(Array.newInstance(types[i], 1), 0);
        }
        all[0] = receiver;
        System.arraycopy(arguments, 0, all, receiver == null ? 0 : 1, arguments.length);
        all[all.length - 2] = -1 << arguments.length;
        return all;
    }

    private boolean needsReceiver() {
        return hasDefaults() ? method.getParameterTypes()[0] == owner
                : !Modifier.isStatic(method.getModifiers());
    }

    private static boolean canMake(Class<?> type) {
        return singleton(type) != null || constructor(type) != null;
    }

    private static Object make(Class<?> type) throws ReflectiveOperationException {
        Field singleton = singleton(type);
        if (singleton != null) {
            singleton.setAccessible(true);
            return singleton.get(null);
        }
        Constructor<?> constructor = constructor(type);
        constructor.setAccessible(true);
        if (constructor.getParameterCount() == 0) {
            return constructor.newInstance();
        }
        Class<?> needed = constructor.getParameterTypes()[0];
        return constructor.newInstance(needed == String[].class ? new String[0] : make(needed));
    }

    /** An inner class takes an instance of its outer one, and a Kotlin script its command line. */
    private static Constructor<?> constructor(Class<?> type) {
        if (Modifier.isAbstract(type.getModifiers()) || type.isEnum()) {
            return null;
        }
        boolean isScript = type.getSuperclass().getName().startsWith("kotlin.script.");
        Constructor<?> found = null;
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            Class<?>[] needed = constructor.getParameterTypes();
            if (needed.length == 0) {
                return constructor;
            }
            if (needed.length == 1
                    && (isScript || needed[0] == type.getDeclaringClass() && canMake(needed[0]))) {
                found = constructor;
            }
        }
        return found;
    }

    /** Where Kotlin keeps the instance of an object or a companion object, or null. */
    private static Field singleton(Class<?> type) {
        Field own = constant(type, "INSTANCE", type);
        Class<?> outer = type.getDeclaringClass();
        return own != null || outer == null ? own : constant(outer, type.getSimpleName(), type);
    }

    private static Field constant(Class<?> holder, String name, Class<?> type) {
        for (Field field : holder.getDeclaredFields()) {
            int modifiers = field.getModifiers();
            if (Modifier.isStatic(modifiers) && Modifier.isFinal(modifiers)
                    && field.getType() == type && field.getName().equals(name)) {
                return field;
            }
        }
        return null;
    }
}
