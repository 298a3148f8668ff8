package dev.errand.script;

/** When a script runs. */
public enum ScriptPhase {
    PRE_REQUEST,
    POST_RESPONSE,
    /** The source is an expression, whose truth is the outcome. */
    CONDITION,
    /** On one message of a conversation. */
    MESSAGE,
    /** The source is an expression that sees variables by name and in {@code vars}; see {@link ScriptCall#result}. */
    EXPRESSION
}
