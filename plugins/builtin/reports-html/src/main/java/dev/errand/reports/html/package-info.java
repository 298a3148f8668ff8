/** The HTML report: one file that works offline. */
@NullMarked
package dev.errand.reports.html;

import org.jspecify.annotations.NullMarked;
