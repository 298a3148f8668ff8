package dev.errand.jsonschema;

import com.networknt.schema.Schema;
import tools.jackson.databind.JsonNode;

/**
 * The keywords of a schema, uncompiled.
 *
 * @param base what its references are relative to
 */
public record Part(Schema base, JsonNode node) {}
