package wardsql.mcp.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import wardsql.api.Unguessable;
import wardsql.api.agent.CallSuspended;
import wardsql.mcp.Message;

/**
 * Stateless elicitation: the call ends with a question, and the client makes it again with the answer. Earlier answers
 * travel in {@code requestState}, which is signed over the caller, an expiry and the request.
 */
final class InputRounds {
    private static final SecretKeySpec KEY =
            new SecretKeySpec(Unguessable.name(32).getBytes(UTF_8), "HmacSHA256");
    private static final Duration LIFE = Duration.ofMinutes(10);

    private final Request request;
    private final JsonObject answers;

    /** Carries the result that asks the question. */
    static final class InputRequired extends CallSuspended {
        private static final long serialVersionUID = 1L;

        final transient JsonObject result;

        InputRequired(JsonObject result) {
            this.result = result;
        }
    }

    InputRounds(Request request) {
        this.request = request;
        answers = Message.text(request.message.parameter("requestState"))
                .map(this::verified)
                .orElseGet(JsonObject::new);
    }

    JsonElement answer(String key, JsonObject question) {
        JsonElement given = Message.member(request.object("inputResponses"), key);
        if (!answers.has(key) && Message.text(Message.member(given, "action")).isPresent()) {
            answers.add(key, given);
        }
        if (answers.has(key)) {
            return answers.get(key);
        }
        request.require("elicitation");
        String state = encode(Json.object("expires", Instant.now().plus(LIFE).getEpochSecond(), "answers", answers)
                .toString()
                .getBytes(UTF_8));
        throw new InputRequired(Json.object(
                "resultType",
                "input_required",
                "inputRequests",
                Json.object(key, Json.object("method", "elicitation/create", "params", question)),
                "requestState",
                state + "." + signature(state)));
    }

    private JsonObject verified(String signed) {
        String[] parts = signed.split("\\.", 2);
        if (parts.length == 2
                && MessageDigest.isEqual(
                        parts[1].getBytes(UTF_8), signature(parts[0]).getBytes(UTF_8))) {
            JsonObject state = JsonParser.parseString(
                            new String(Base64.getUrlDecoder().decode(parts[0]), UTF_8))
                    .getAsJsonObject();
            if (state.get("expires").getAsLong() > Instant.now().getEpochSecond()) {
                return state.getAsJsonObject("answers");
            }
        }
        throw Request.invalid(
                "requestState has expired, or is not of this request. Make the request again without it.");
    }

    private String signature(String state) {
        Message message = request.message;
        JsonObject signed = Json.object(
                "over",
                List.of(
                        state,
                        request.call.caller().id(),
                        message.method(),
                        message.parameter("name"),
                        message.parameter("uri"),
                        request.object("arguments")));
        try {
            Mac mac = Mac.getInstance(KEY.getAlgorithm());
            mac.init(KEY);
            return encode(mac.doFinal(signed.toString().getBytes(UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    private static String encode(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }
}
