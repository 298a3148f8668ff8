package dev.errand.kernel.discovery;

import dev.errand.kernel.host.AdapterHost;
import dev.errand.kernel.host.OptionValues;
import dev.errand.load.CollectionLoader;
import dev.errand.load.Contents;
import dev.errand.load.LoadContext;
import dev.errand.load.StartingVariables;
import dev.errand.load.Suite;
import dev.errand.model.Failure;
import dev.errand.model.Problem;
import dev.errand.model.Variables;
import dev.errand.plan.Scenario;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A collection on disk, the loader that fits it best, and the host that both have to themselves. */
public final class Source {
    private final AdapterHost host;
    private final LoadContext file;
    private final String loader;
    private final OptionValues typedOptions;

    private Source(AdapterHost host, String path, boolean thorough) {
        this.host = host;
        this.file = host.file(path, thorough);
        this.loader = bestLoader();
        this.typedOptions = host.options().copy();
    }

    /** Chooses the loaders, and lets each translate its options. The first suite has the run's own host. */
    static List<Source> of(AdapterHost run, List<String> paths, boolean thorough) {
        if (paths.isEmpty()) {
            throw new Failure("there is nothing to run: give the path of a workspace or a collection");
        }
        List<Source> sources = new ArrayList<>();
        Set<Path> seen = new HashSet<>();
        Set<String> loaders = new LinkedHashSet<>();
        boolean allExist = true;
        for (String path : paths) {
            Source source = new Source(sources.isEmpty() ? run : run.forAnotherSuite(), path, thorough);
            if (!seen.add(source.file.path().normalize())) {
                throw new Failure(path + " is given twice");
            }
            sources.add(source);
            loaders.add(source.loader);
            allExist &= Files.exists(source.file.path());
        }
        if (allExist) {
            run.options().requireFitFor(loaders, paths.size());
        }
        OptionValues typed = run.options().copy();
        for (Source source : sources) {
            source.host.tell(CollectionLoader.class, source.loader, it -> it.translate(source.host.options()));
            run.options().adoptReporting(source.host.options(), typed);
        }
        return sources;
    }

    /** Reads each suite, with its warnings kept and not told. */
    public static List<Contents> readAll(AdapterHost run, List<String> paths) {
        run.warnings().keepQuiet();
        List<Contents> all = new ArrayList<>();
        int earlier = 0;
        for (Source source : of(run, paths, false)) {
            Suite suite = source.load();
            StartingVariables variables = source.variables();
            List<Problem> warnings = List.copyOf(run.warnings().all());
            all.add(new Contents(suite, variables, warnings.subList(earlier, warnings.size())));
            earlier = warnings.size();
        }
        return all;
    }

    public AdapterHost host() {
        return host;
    }

    public String typed() {
        return file.typed();
    }

    /** The options before its loader translated them. */
    public OptionValues typedOptions() {
        return typedOptions;
    }

    Suite load() {
        return host.call(CollectionLoader.class, loader, it -> it.load(file));
    }

    List<Scenario> scenarios(Suite suite) {
        List<Scenario> all = new ArrayList<>();
        for (String name : host.names(Scenario.Source.class)) {
            all.addAll(host.call(Scenario.Source.class, name, it -> it.find(suite)));
        }
        return all;
    }

    StartingVariables variables() {
        return host.call(CollectionLoader.class, loader, it -> it.variables(file));
    }

    /** Tells the loader that the run is over. */
    public void finish(Variables variables) {
        host.tell(CollectionLoader.class, loader, it -> it.finish(file, variables));
    }

    private String bestLoader() {
        String best = null;
        CollectionLoader.Fit bestFit = CollectionLoader.Fit.NO;
        for (String name : host.names(CollectionLoader.class)) {
            CollectionLoader.Fit fit = host.call(CollectionLoader.class, name, it -> it.fit(file));
            if (fit.compareTo(bestFit) > 0) {
                best = name;
                bestFit = fit;
            }
        }
        if (best == null) {
            throw new Failure(file.typed() + " is neither a workspace folder nor a collection file");
        }
        return best;
    }
}
