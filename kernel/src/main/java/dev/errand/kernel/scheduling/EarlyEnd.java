package dev.errand.kernel.scheduling;

import org.jspecify.annotations.Nullable;

/**
 * Why a run, or one suite of it, ended early.
 *
 * @param bailed {@code --bail} ended it
 * @param error any other cause, or null
 */
record EarlyEnd(boolean bailed, @Nullable String error) {}
