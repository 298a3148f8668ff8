package dev.errand.plugin;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A command-line option. */
public final class Option {
    private final String name;
    private final String help;
    private final List<String> aliases;
    private final List<String> bareNames;
    private final String label;
    private final List<String> choices;
    private final long min;
    private final long max;
    private final boolean repeatable;
    private final @Nullable String loader;
    private final boolean givesWay;
    private final boolean oneSuite;
    private final @Nullable String report;
    private final boolean reporting;

    private Option(Builder builder) {
        name = builder.name;
        help = builder.help;
        aliases = builder.aliases;
        bareNames = builder.bareNames;
        label = builder.label;
        choices = builder.choices;
        min = builder.min;
        max = builder.max;
        repeatable = builder.repeatable;
        loader = builder.loader;
        givesWay = builder.givesWay;
        oneSuite = builder.oneSuite;
        report = builder.report;
        reporting = builder.reporting;
    }

    /** A builder whose other values have their defaults. */
    public static Builder builder(String name, String help) {
        return new Builder(name, help);
    }

    /**
     * The long name with its dashes, by which {@link Options} knows it. One that ends in {@code *} takes every unknown
     * option that starts so: its values are what was typed, as {@code --name} or {@code --name=value}.
     */
    public String name() {
        return name;
    }

    /** One or two sentences for {@code --help}; empty hides the option there. */
    public String help() {
        return help;
    }

    /** Other names, such as {@code -k}. */
    public List<String> aliases() {
        return aliases;
    }

    /** Those of its names that may be typed without the value, and then count as not given. Experimental. */
    public List<String> bareNames() {
        return bareNames;
    }

    /** What its value is called, such as {@code FILE}; empty for a flag. */
    public String label() {
        return label;
    }

    /** The only values allowed, or empty for any. A flag with choices may be followed by one of them. */
    public List<String> choices() {
        return choices;
    }

    /** The least value of a number. */
    public long min() {
        return min;
    }

    /** The greatest value of a number; 0 when the value is not a number. */
    public long max() {
        return max;
    }

    /** Whether it may be given more than once. */
    public boolean repeatable() {
        return repeatable;
    }

    /** The only loader with which it may be used, or null for all. */
    public @Nullable String loader() {
        return loader;
    }

    /** Whether another adapter that declares one of its names gets that name. Read it through a {@link Setting}. */
    public boolean givesWay() {
        return givesWay;
    }

    /** Whether it is refused in a run of several suites, as one that saves the state of a suite is. */
    public boolean oneSuite() {
        return oneSuite;
    }

    /** The report that giving it asks for, with any value as the file; null for none. */
    public @Nullable String report() {
        return report;
    }

    /** Whether it concerns the reports alone, so that {@code errand merge} takes it too. */
    public boolean reporting() {
        return reporting;
    }

    /** A builder that starts from these values. */
    public Builder toBuilder() {
        return builder(name, help)
                .aliases(aliases)
                .bareNames(bareNames)
                .label(label)
                .choices(choices)
                .min(min)
                .max(max)
                .repeatable(repeatable)
                .loader(loader)
                .givesWay(givesWay)
                .oneSuite(oneSuite)
                .report(report)
                .reporting(reporting);
    }

    /** Each method sets what the method of the same name on {@link Option} returns. Not thread-safe. */
    public static final class Builder {
        private final String name;
        private final String help;
        private List<String> aliases = List.of();
        private List<String> bareNames = List.of();
        private String label = "";
        private List<String> choices = List.of();
        private long min;
        private long max;
        private boolean repeatable;
        private @Nullable String loader;
        private boolean givesWay;
        private boolean oneSuite;
        private @Nullable String report;
        private boolean reporting;

        private Builder(String name, String help) {
            this.name = name;
            this.help = help;
        }

        public Builder aliases(List<String> aliases) {
            this.aliases = List.copyOf(aliases);
            return this;
        }

        public Builder bareNames(List<String> bareNames) {
            this.bareNames = List.copyOf(bareNames);
            return this;
        }

        public Builder label(String label) {
            this.label = label;
            return this;
        }

        public Builder choices(List<String> choices) {
            this.choices = List.copyOf(choices);
            return this;
        }

        public Builder min(long min) {
            this.min = min;
            return this;
        }

        public Builder max(long max) {
            this.max = max;
            return this;
        }

        public Builder repeatable(boolean repeatable) {
            this.repeatable = repeatable;
            return this;
        }

        public Builder loader(@Nullable String loader) {
            this.loader = loader;
            return this;
        }

        public Builder givesWay(boolean givesWay) {
            this.givesWay = givesWay;
            return this;
        }

        public Builder oneSuite(boolean oneSuite) {
            this.oneSuite = oneSuite;
            return this;
        }

        public Builder report(@Nullable String report) {
            this.report = report;
            return this;
        }

        public Builder reporting(boolean reporting) {
            this.reporting = reporting;
            return this;
        }

        public Option build() {
            return new Option(this);
        }
    }
}
