/** Opens the reports, feeds them, and puts their files in place. */
@NullMarked
package dev.errand.kernel.reporting;

import org.jspecify.annotations.NullMarked;
