package judge;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;

/** For `judge debug`: answers SIGXCPU with the lines that the solution was running. */
final class TimeoutSignal implements InvocationHandler {
    private final Thread caller = Thread.currentThread();
    private final Channel channel;
    private final Bundle bundle;

    TimeoutSignal(Channel channel, Bundle bundle) {
        this.channel = channel;
        this.bundle = bundle;
    }

    /** By reflection, since javac warns of any mention of sun.misc. */
    void listen() throws ReflectiveOperationException {
        Class<?> signal = Class.forName("sun.misc.Signal");
        Class<?> handler = Class.forName("sun.misc.SignalHandler");
        Object proxy = Proxy.newProxyInstance(null, new Class<?>[] {handler}, this);
        signal.getMethod("handle", signal, handler)
                .invoke(null, signal.getConstructor(String.class).newInstance("XCPU"), proxy);
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) throws IOException {
        StackTraceElement[] stack = caller.getStackTrace();
        String lines = String.join("\n", StackTraces.frames(stack, bundle));
        channel.send(Message.place(StackTraces.innermostLine(stack, bundle)));
        channel.send(Message.fault(Fault.EXCEPTION, lines));
        Runtime.getRuntime().halt(0);
        return null;
    }
}
