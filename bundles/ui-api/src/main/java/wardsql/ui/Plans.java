package wardsql.ui;

import wardsql.api.diagnosis.PlanRequest;

/** The service that shows plans. */
public interface Plans {
    /** It asks for the plan, as the owner, when it is created. */
    Part of(String connection, PlanRequest request);
}
