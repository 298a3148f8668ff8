/** Validates JSON against the schemas in a workspace's files. */
@NullMarked
package dev.errand.jsonschema;

import org.jspecify.annotations.NullMarked;
