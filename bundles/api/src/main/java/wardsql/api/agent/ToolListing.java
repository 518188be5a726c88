package wardsql.api.agent;

import com.google.gson.JsonObject;
import wardsql.api.tool.Tool;

/** A tool as agents are told of it. The schema is shared, and must not be changed. */
public record ToolListing(String name, String description, JsonObject inputSchema, Tool.Hints hints) {}
