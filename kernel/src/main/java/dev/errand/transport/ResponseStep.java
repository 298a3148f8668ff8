package dev.errand.transport;

/**
 * Works on each response after every {@link ResponseCheck}, and before the repeat condition: it may add any number of
 * tests, and leave work for {@link Send#ifLast}. Provide it under any name. Called from any lane. Experimental.
 */
public interface ResponseStep {
    /** An exception fails the request. */
    void run(Send send, Response response);
}
