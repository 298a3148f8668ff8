/** Reads rows from CSV and JSON files, and variables from dotenv files. */
@NullMarked
package dev.errand.datafiles;

import org.jspecify.annotations.NullMarked;
