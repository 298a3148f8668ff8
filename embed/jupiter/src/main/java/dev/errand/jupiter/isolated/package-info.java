/** The launcher's client, loaded beside errand's libraries and out of sight of JUnit. Not API. */
@NullMarked
package dev.errand.jupiter.isolated;

import org.jspecify.annotations.NullMarked;
