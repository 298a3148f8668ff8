package dev.errand.jupiter;

import dev.errand.jupiter.link.Case;
import dev.errand.jupiter.link.Case.Fault;
import dev.errand.jupiter.link.Case.Label;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.DynamicTest;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

/**
 * JUnit's nodes, which one thread adds while others read. Each container has a queue of its own, so they can be read in
 * any order, or never.
 */
final class LiveTree {
    private static final class Branch {
        final @Nullable Label label;
        final BlockingQueue<Optional<DynamicNode>> nodes = new LinkedBlockingQueue<>();

        Branch(@Nullable Label label) {
            this.label = label;
        }
    }

    private final Branch root = new Branch(null);
    private final List<Branch> open = new ArrayList<>();
    private final Runnable beforeReading;

    LiveTree(Runnable beforeReading) {
        this.beforeReading = beforeReading;
    }

    Stream<DynamicNode> nodes() {
        return read(root);
    }

    void add(Case done) {
        List<Label> containers = done.containers();
        int kept = 0;
        while (kept < Math.min(open.size(), containers.size())
                && containers.get(kept).equals(open.get(kept).label)) {
            kept++;
        }
        closeDownTo(kept);
        for (Label label : containers.subList(kept, containers.size())) {
            Branch branch = new Branch(label);
            put(DynamicContainer.dynamicContainer(label.name(), source(label), read(branch)));
            open.add(branch);
        }
        put(DynamicTest.dynamicTest(done.label().name(), source(done.label()), () -> conclude(done)));
    }

    /** Ends the tree; with a failed test, if errand itself has failed. */
    void end(@Nullable Throwable crash) {
        closeDownTo(0);
        if (crash != null) {
            put(DynamicTest.dynamicTest("The run", () -> {
                throw crash;
            }));
        }
        root.nodes.add(Optional.empty());
    }

    private void put(DynamicNode node) {
        (open.isEmpty() ? root : open.get(open.size() - 1)).nodes.add(Optional.of(node));
    }

    private void closeDownTo(int depth) {
        while (open.size() > depth) {
            open.remove(open.size() - 1).nodes.add(Optional.empty());
        }
    }

    private Stream<DynamicNode> read(Branch branch) {
        Spliterator<DynamicNode> nodes = new Spliterators.AbstractSpliterator<>(Long.MAX_VALUE, Spliterator.ORDERED) {
            @Override
            public boolean tryAdvance(Consumer<? super DynamicNode> action) {
                beforeReading.run();
                Optional<DynamicNode> next = take(branch);
                // The end stays in the queue, for a reader that asks again.
                next.ifPresentOrElse(action, () -> branch.nodes.add(next));
                return next.isPresent();
            }
        };
        return StreamSupport.stream(nodes, false);
    }

    private static Optional<DynamicNode> take(Branch branch) {
        try {
            return branch.nodes.take();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted before the run was over", e);
        }
    }

    private static @Nullable URI source(Label label) {
        return label.file() == null
                ? null
                : URI.create(label.file().toUri() + (label.line() == 0 ? "" : "?line=" + label.line()));
    }

    private static void conclude(Case done) {
        Fault fault = done.fault();
        if (fault != null) {
            throw fault.expected() == null
                    ? new AssertionFailedError(fault.message())
                    : new AssertionFailedError(fault.message(), fault.expected(), fault.actual());
        }
        if (done.skipReason() != null) {
            throw new TestAbortedException(done.skipReason());
        }
    }
}
