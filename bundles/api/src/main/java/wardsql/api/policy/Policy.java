package wardsql.api.policy;

import wardsql.api.Caller;
import wardsql.api.SharedConnection;
import wardsql.api.engine.Analysis;

/** Decides each request, as a pure function of its arguments. With no such service, everything is refused. */
public interface Policy {
    Decision decide(Analysis analysis, Caller caller, SharedConnection connection);
}
