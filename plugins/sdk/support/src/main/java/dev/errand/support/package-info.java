/** Small parts that several adapters need. */
@NullMarked
package dev.errand.support;

import org.jspecify.annotations.NullMarked;
