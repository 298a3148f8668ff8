/** Reads YAML as a tree with places. Whoever uses it must depend on jackson-dataformat-yaml. */
@NullMarked
package dev.errand.support.yaml;

import org.jspecify.annotations.NullMarked;
