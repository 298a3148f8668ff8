package dev.errand.scripting;

import dev.errand.model.Failure;
import dev.errand.model.Position;
import dev.errand.model.Problem;
import dev.errand.model.Script;
import dev.errand.script.ScriptOutcome;
import dev.errand.script.ScriptPhase;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.graalvm.polyglot.Context;
import org.graalvm.polyglot.PolyglotException;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.jspecify.annotations.Nullable;

/** One JavaScript context, and the calls into core/runner.ts. */
final class Sandbox implements AutoCloseable {
    /** What {@link #step} gives for a script that has ended and left the context unfit for another. */
    static final double SPOILED = -2;

    /** Bounds the memory that a large collection's parsed scripts take. */
    static final int MAX_COMPILED_SCRIPTS = 1000;

    record Compiled(ScriptText text, Value function) {}

    private final Context context = Contexts.create();
    private final Map<String, Compiled> scripts = new LinkedHashMap<>(16, 0.75f, true);
    private final Set<String> notedMembers = new HashSet<>();
    private final Value core;
    private final Value start;
    private final Value step;
    private @Nullable Execution execution;
    private @Nullable ModuleFiles modules;
    private List<String> handedOut = List.of();
    private boolean hasAllOfSugar;

    Sandbox() {
        core = context.eval(Bundles.source("core/index")).execute(null, new HostFunction("bind"));
        start = core.getMember("start");
        step = core.getMember("step");
    }

    void configure(String dialect) {
        Value traits = core.getMember("configure").execute(core, dialect);
        String names = traits.getMember("handedOut").asString();
        handedOut = names.isEmpty() ? List.of() : List.of(names.split(" "));
        hasAllOfSugar = traits.getMember("hasAllOfSugar").asBoolean();
    }

    Context context() {
        return context;
    }

    /** Directs host functions to this run of a script, or to none. */
    void serve(@Nullable Execution running) {
        execution = running;
    }

    ScriptText text(String source, ScriptPhase phase) {
        return new ScriptText(source, phase, handedOut, context);
    }

    /** Parses the script unless it was parsed before. A syntax error is a {@link PolyglotException}. */
    Compiled compile(String source, ScriptPhase phase) {
        String key = phase == ScriptPhase.CONDITION || phase == ScriptPhase.EXPRESSION ? "\0" + phase + source : source;
        Compiled compiled = scripts.get(key);
        if (compiled == null) {
            ScriptText text = text(source, phase);
            Value function = context.eval(text.wrapped());
            if (text.mayHaveOwnTests()) {
                text.watchOwnTests(load("api/lazy/own-tests"));
                function = context.eval(text.wrapped());
            }
            compiled = new Compiled(text, function);
            offerSugar(text);
            scripts.put(key, compiled);
            if (scripts.size() > MAX_COMPILED_SCRIPTS) {
                scripts.remove(scripts.keySet().iterator().next());
            }
        }
        return compiled;
    }

    /** What is wrong with the modules that a script which parses requires. */
    List<Problem> checkModules(Script script, ScriptPhase phase, Path root) {
        ScriptText text = text(script.source(), phase);
        if (!text.mayRequire()) {
            return List.of();
        }
        ModuleFiles files = modulesUnder(root);
        Value findings = load("api/lazy/module-check")
                .execute(text.wrapped().getCharacters().toString());
        return ModuleCheck.problems(findings, script, text, files);
    }

    /** The place of a stack frame in the user's own files, or null. An earlier script may have left the function. */
    @Nullable
    Position locate(String frame, Position inCode) {
        if (frame.startsWith("./")) {
            return modules == null ? null : modules.locate(frame.substring(2), inCode.line(), inCode.column());
        }
        for (Compiled script : scripts.values()) {
            Position place = script.text().locate(frame, inCode.line(), inCode.column());
            if (place != null) {
                return place;
            }
        }
        return null;
    }

    private ModuleFiles modulesUnder(Path root) {
        if (modules == null || !modules.root().equals(root)) {
            modules = new ModuleFiles(root, context);
        }
        return modules;
    }

    /** The host functions of api/module-files.ts and api/lazy/modules.ts, which a check also calls. */
    private @Nullable Object module(String function, String path) {
        ModuleFiles files = execution == null ? Objects.requireNonNull(modules) : modulesUnder(execution.root());
        if (function.equals("moduleFile")) {
            return files.find(path);
        }
        if (execution != null) {
            execution.reading(files.root().resolve(path));
        }
        ModuleFiles.Parsed parsed = files.parsed(path);
        ScriptOutcome flaw = parsed.flaw();
        if (function.equals("moduleFlaw")) {
            return Json.of(
                    flaw == null
                            ? null
                            : Json.object("detail", flaw.detail(), "line", flaw.line(), "column", flaw.column()));
        }
        if (function.equals("moduleText")) {
            return parsed.text();
        }
        if (parsed.code() != null && !ModuleFiles.isInstalled(path)) {
            offerSugar(parsed.code());
        }
        return parsed.function();
    }

    private Value load(String bundle) {
        return core.getMember("load").execute(bundle);
    }

    private void offerSugar(ScriptText text) {
        if (hasAllOfSugar && text.evaluatesText()) {
            load("libraries/lazy/all-sugar");
        }
        for (String name : text.members(hasAllOfSugar)) {
            String owners = notedMembers.add(name) ? SugarMembers.ownersOf(name) : null;
            if (owners != null) {
                core.getMember("noteMember").executeVoid(name, owners);
            }
        }
    }

    /** Runs the script's body and the microtasks that follow it. */
    void start(Compiled compiled, ScriptPhase phase) {
        start.executeVoid(compiled.function(), phase.name(), compiled.text().isAsync());
    }

    /** Runs a timer that is due. Gives the milliseconds to wait before the next step; negative at the script's end. */
    double step() {
        return step.execute().asDouble();
    }

    /** Sets the running script aside between two steps, so that others can run. Gives the way back to it. */
    Runnable suspend() {
        Execution running = execution;
        Value resume = core.getMember("suspend").execute();
        return () -> {
            execution = running;
            resume.executeVoid();
        };
    }

    /** Ends a script that was stopped; false when the context cannot serve another. */
    boolean abandon() {
        return core.getMember("abandon").execute().asDouble() != SPOILED;
    }

    /** Forgets the scripts' globals and modules; false when the context cannot serve another. */
    boolean reset() {
        if (modules != null) {
            load("api/lazy/modules").getMember("forget").executeVoid();
        }
        return core.getMember("reset").execute().asDouble() != SPOILED;
    }

    @Override
    public void close() {
        context.close(true);
    }

    /** What {@code hostFunction(name)} gives. Scripts never get hold of one. */
    private final class HostFunction implements ProxyExecutable {
        private final String name;

        HostFunction(String name) {
            this.name = name;
        }

        @Override
        public @Nullable Object execute(Value... arguments) {
            if (name.equals("bind")) {
                return new HostFunction(arguments[0].asString());
            }
            if (name.equals("bundle")) {
                return context.eval(Bundles.source(arguments[0].asString()));
            }
            if (name.equals("builtin")) {
                try {
                    return Builtin.named(arguments[0].asString());
                } catch (LinkageError closedToThisModule) {
                    return null;
                }
            }
            Execution running = execution;
            try {
                if (name.startsWith("module")) {
                    return module(name, arguments[0].asString());
                }
                return running == null ? null : running.answer(name, arguments);
            } catch (PolyglotException fromTheScript) {
                throw fromTheScript;
            } catch (OutOfMemoryError e) {
                // It would reach the script as an ordinary error, which that can catch.
                if (running != null) {
                    running.stopForMemory();
                }
                throw e;
            } catch (RuntimeException e) {
                if (!(e instanceof Failure)) {
                    if (running == null) {
                        throw e;
                    }
                    running.fault(e);
                }
                return core.getMember("raise").execute(String.valueOf(e.getMessage()));
            }
        }
    }
}
