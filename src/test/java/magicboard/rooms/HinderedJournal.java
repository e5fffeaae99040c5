package magicboard.rooms;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import magicboard.store.Journal;

/** Stands before the real journal, and lets a test step into the next commit that carries events. */
final class HinderedJournal {
    /** Does what the test wants in place of a commit. {@code real} stores appends. */
    interface Hindrance {
        Set<Long> commit(List<Journal.Append> appends, Function<List<Journal.Append>, Set<Long>> real);
    }

    private final AtomicReference<Hindrance> next = new AtomicReference<>();
    private final AtomicInteger replays = new AtomicInteger();

    Journal around(Journal real) {
        InvocationHandler handler = (proxy, method, args) -> {
            if (method.getName().equals("replay")) {
                replays.incrementAndGet();
            } else if (method.getName().equals("commit") && !((List<?>) args[0]).isEmpty()) {
                Hindrance hindrance = next.getAndSet(null);
                if (hindrance != null) {
                    List<Journal.Append> appends = ((List<?>) args[0])
                            .stream().map(Journal.Append.class::cast).toList();
                    return hindrance.commit(appends, kept -> real.commit(kept, (Long) args[1]));
                }
            }
            return pass(real, method, args);
        };
        return (Journal)
                Proxy.newProxyInstance(Journal.class.getClassLoader(), new Class<?>[] {Journal.class}, handler);
    }

    private static Object pass(Journal real, Method method, Object[] args) throws Throwable {
        try {
            return method.invoke(real, args);
        } catch (InvocationTargetException e) {
            throw requireNonNull(e.getCause());
        }
    }

    void onNextCommit(Hindrance hindrance) {
        next.set(hindrance);
    }

    /** Holds the next commit up. The loop stands still from {@code reached} until {@code released}. */
    Hold holdNextCommit() {
        Hold hold = new Hold(new CompletableFuture<>(), new CompletableFuture<>());
        onNextCommit((appends, real) -> {
            hold.reached().complete(true);
            hold.released().completeOnTimeout(true, 20, TimeUnit.SECONDS).join();
            return real.apply(appends);
        });
        return hold;
    }

    record Hold(CompletableFuture<Boolean> reached, CompletableFuture<Boolean> released) {
        void await() {
            reached.orTimeout(20, TimeUnit.SECONDS).join();
        }

        void release() {
            released.complete(true);
        }
    }

    int replays() {
        return replays.get();
    }
}
