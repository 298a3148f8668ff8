/** All that passes between the test's class loader and errand's. Not API. */
@NullMarked
package dev.errand.jupiter.link;

import org.jspecify.annotations.NullMarked;
