package dev.errand.kernel.discovery;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.errand.plan.PlanNode;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;

/** Sums up a whole plan and its units. Values and the paths as typed are left out, as they may differ among machines. */
final class Digest {
    private static final int BYTES = 16;

    private Digest() {}

    static String of(List<Units> suites) {
        StringBuilder text = new StringBuilder();
        for (Units units : suites) {
            SuitePlan suite = units.suite();
            text.append("\nsuite " + suite.iterations() + " " + units.span() + " "
                    + suite.rows().size());
            describe(List.of(suite.node()), text);
            for (Group group : units.groups()) {
                describe(
                        group.nodes(),
                        text.append("\nunit "
                                + (group.scenario() == null
                                        ? 1
                                        : requireNonNull(group.scenario()).iterations())));
            }
        }
        try {
            byte[] digest =
                    MessageDigest.getInstance("SHA-256").digest(text.toString().getBytes(UTF_8));
            return HexFormat.of().formatHex(digest, 0, BYTES);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void describe(List<PlanNode> nodes, StringBuilder text) {
        for (PlanNode node : nodes) {
            text.append("\n" + node.phase() + " " + node.enabled() + " "
                    + node.rows().size() + " ");
            describe(node.children(), text.append(Accents.joined(node.id())));
        }
    }
}
