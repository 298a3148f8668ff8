package dev.errand.reports.junit;

import dev.errand.report.Result;
import dev.errand.report.TestResult;
import java.util.ArrayList;
import java.util.List;

/**
 * One {@code <testcase>}.
 *
 * @param name before a duplicate's number and the iteration are added
 * @param outcome how it is counted
 * @param children its elements, as lines of XML
 */
record Case(String name, Outcome outcome, String children) {
    enum Outcome {
        PASSED,
        FAILURE,
        ERROR,
        SKIPPED
    }

    private static final String INDENT = "      ";
    private static final String NO_MESSAGE = "failed";

    /** The cases of a result, of which there is at least one: its own when its tests do not tell all, then theirs. */
    static List<Case> of(Result result, boolean explains) {
        List<Case> cases = new ArrayList<>(result.tests().size() + 1);
        boolean testRan = false;
        boolean testFailed = false;
        for (TestResult test : result.tests()) {
            cases.add(of(test, explains && test.failed() ? Details.ofCauses(result, cases.size()) : ""));
            testRan |= !test.skipped();
            testFailed |= test.failed();
        }
        boolean hasError = result.error() != null || !result.scriptErrors().isEmpty();
        if (result.skipped() || hasError || !testRan || (!result.passed() && !testFailed)) {
            cases.add(0, request(result, explains ? Details.ofCauses(result, null) : ""));
        }
        if (result.flaky()) {
            markFlaky(cases, result.retryErrors());
        }
        if (explains && (!result.exchanges().isEmpty() || result.command() != null)) {
            addOutput(cases, Details.ofExchanges(result));
        }
        return cases;
    }

    /** On the first case that has something to say, since a CI server shows the output of little else. */
    private static void addOutput(List<Case> cases, String output) {
        Case first = cases.stream()
                .filter(one ->
                        one.outcome() != Outcome.SKIPPED && !one.children().isEmpty())
                .findFirst()
                .orElse(cases.get(0));
        String element = INDENT + "<system-out>" + Xml.escape(output) + "</system-out>\n";
        cases.set(cases.indexOf(first), new Case(first.name(), first.outcome(), first.children() + element));
    }

    private static Case of(TestResult test, String details) {
        if (test.skipped()) {
            return new Case(test.name(), Outcome.SKIPPED, INDENT + "<skipped/>\n");
        }
        String error = test.error();
        return test.passed()
                ? passed(test.name())
                : failure(test.name(), error == null || error.isEmpty() ? NO_MESSAGE : error, details);
    }

    private static Case request(Result result, String details) {
        String name = result.method().isEmpty() ? result.name() : result.method() + " " + result.name();
        String skipReason = result.skipReason();
        if (skipReason != null) {
            return new Case(name, Outcome.SKIPPED, INDENT + "<skipped message=\"" + Xml.escape(skipReason) + "\"/>\n");
        }
        List<String> errors = new ArrayList<>(result.scriptErrors());
        if (result.error() != null) {
            errors.add(0, result.error());
        }
        if (!errors.isEmpty()) {
            return error(name, errors, details);
        }
        return result.passed()
                ? passed(name)
                : failure(name, result.status() == null ? NO_MESSAGE : "HTTP " + result.status(), details);
    }

    /** The earlier tries go on one passing case, so that CI counts one flaky test for the request. */
    private static void markFlaky(List<Case> cases, List<String> retryErrors) {
        StringBuilder tries = new StringBuilder();
        for (String error : retryErrors) {
            String message = Xml.escape(error);
            tries.append(INDENT + "<flakyFailure type=\"AssertionError\" message=\"" + message + "\">");
            tries.append("<stackTrace>" + message + "</stackTrace></flakyFailure>\n");
        }
        for (int i = 0; i < cases.size(); i++) {
            if (cases.get(i).outcome() == Outcome.PASSED) {
                cases.set(i, new Case(cases.get(i).name(), Outcome.PASSED, tries.toString()));
                return;
            }
        }
    }

    private static Case passed(String name) {
        return new Case(name, Outcome.PASSED, "");
    }

    private static Case failure(String name, String message, String details) {
        return new Case(name, Outcome.FAILURE, problem("failure", "AssertionError", message, details));
    }

    static Case error(String name, List<String> messages, String details) {
        return new Case(name, Outcome.ERROR, problem("error", "Error", String.join("\n", messages), details));
    }

    private static String problem(String element, String type, String message, String details) {
        String text = Xml.escape(message);
        return INDENT + "<" + element + " message=\"" + text + "\" type=\"" + type + "\">" + text + Xml.escape(details)
                + "</" + element + ">\n";
    }
}
