package wardsql.api.agent;

import wardsql.api.Caller;
import wardsql.api.Cancellation;
import wardsql.api.tool.Client;

/** One request of an agent. */
public record Call(Caller caller, Cancellation cancellation, Client client) {}
