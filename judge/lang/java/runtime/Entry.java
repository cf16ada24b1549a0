package judge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** A method that could be the solution, and the class to call it on. */
final class Entry {
    final Class<?> owner;
    final Method method;

    Entry(Class<?> owner, Method method) {
        this.owner = owner;
        this.method = method;
    }

    /** Whether {@link #newReceiver} has a way to succeed. Runs none of the solution's code. */
    boolean isCallable() {
        return Modifier.isStatic(method.getModifiers()) || canMake(owner);
    }

    Object newReceiver() throws ReflectiveOperationException {
        return Modifier.isStatic(method.getModifiers()) ? null : make(owner);
    }

    private static boolean canMake(Class<?> type) {
        if (singleton(type) != null) {
            return true;
        }
        Class<?> outer = outerOf(type);
        return constructor(type) != null && (outer == null || canMake(outer));
    }

    private static Object make(Class<?> type) throws ReflectiveOperationException {
        Field singleton = singleton(type);
        if (singleton != null) {
            singleton.setAccessible(true);
            return singleton.get(null);
        }
        Constructor<?> constructor = constructor(type);
        constructor.setAccessible(true);
        Class<?> outer = outerOf(type);
        return outer == null ? constructor.newInstance() : constructor.newInstance(make(outer));
    }

    /** The class whose instance an inner class needs, or null. */
    private static Class<?> outerOf(Class<?> type) {
        return Modifier.isStatic(type.getModifiers()) ? null : type.getDeclaringClass();
    }

    private static Constructor<?> constructor(Class<?> type) {
        if (Modifier.isAbstract(type.getModifiers()) || type.isEnum()) {
            return null;
        }
        int parameters = outerOf(type) == null ? 0 : 1;
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (constructor.getParameterCount() == parameters) {
                return constructor;
            }
        }
        return null;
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
