package dev.errand.scenarios;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The step {@code if}: the steps of the first branch whose condition holds, or else the others. */
record Branching(List<Branch> branches, List<Instruction> otherwise) implements Instruction.Action {
    record Branch(Condition when, List<Instruction> steps) {}

    @Override
    public String describe() {
        return "If " + branches.get(0).when();
    }

    @Override
    public Flow take(Instruction step, Frame frame) {
        List<Instruction> chosen = new ArrayList<>();
        Flow own = frame.act(step, (send, mark) -> {
            for (int i = 0; i < branches.size(); i++) {
                if (branches.get(i).when().holds(send)) {
                    mark.note(i == 0 ? "yes" : "no, but " + branches.get(i).when());
                    chosen.addAll(branches.get(i).steps());
                    return;
                }
            }
            mark.note("no");
            chosen.addAll(otherwise);
        });
        return own != Flow.NEXT ? own : frame.inside().takeAll(chosen);
    }

    @Override
    public List<Instruction> inner() {
        return Stream.concat(branches.stream().flatMap(branch -> branch.steps().stream()), otherwise.stream())
                .toList();
    }
}
