/** What is to run: the request for a run, the tree that it gives, and the ports that follow it. Experimental. */
@NullMarked
package dev.errand.plan;

import org.jspecify.annotations.NullMarked;
