package wardsql.tools.workbench;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import wardsql.api.ErrorCode;
import wardsql.api.Failure;
import wardsql.api.Profile;
import wardsql.api.Risk;
import wardsql.api.owner.Connections;
import wardsql.api.owner.Profiles;
import wardsql.api.owner.SavedConnection;
import wardsql.api.tool.ToolContext;
import wardsql.api.tool.ToolResult;

/** The profiles. A new one starts as a copy, and any can only be made stricter. */
record ProfileSection(Profiles profiles, Connections connections, ToolContext context) implements Section {
    private static final String RISKS = words(Risk.WAIVABLE);

    @Override
    public Stream<Section.Row> rows() {
        return Stream.concat(
                Stream.of(new Section.Row("profile/NAME", "", "a profile to copy as NAME; empty deletes NAME")),
                profiles.list().stream().flatMap(profile -> {
                    String path = "profile/" + profile.name();
                    return Stream.of(
                            new Section.Row(path + "/read_only", String.valueOf(profile.readOnly()), "true"),
                            new Section.Row(path + "/confirms", words(profile.confirms()), "more of: " + RISKS),
                            new Section.Row(
                                    path + "/timeout",
                                    Long.toString(profile.timeout().toSeconds()),
                                    "fewer seconds"),
                            new Section.Row(
                                    path + "/lock_timeout",
                                    Long.toString(profile.lockTimeout().toSeconds()),
                                    "fewer seconds"));
                }));
    }

    @Override
    public ToolResult set(List<String> path, String value) {
        if (path.size() == 2) {
            Profile old = profiles.get(path.get(0));
            tighten(old, changed(old, path.get(1), value));
        } else if (path.size() != 1) {
            throw Section.unknown();
        } else if (value.isEmpty()) {
            profiles.remove(path.get(0), new AgentRequester(context::approve));
        } else if (profiles.find(path.get(0)).isPresent()) {
            throw new Failure(
                    ErrorCode.CONFLICT,
                    "There is a profile of that name already. Change its parts, such as profile/NAME/read_only.");
        } else if (!path.get(0).chars().allMatch(character -> character < 128)) {
            throw Replies.invalid("Name the profile in ASCII, so that it cannot pass for another.");
        } else {
            Profile base = profiles.get(value);
            save(new Profile(
                    path.get(0), base.colour(), base.timeout(), base.lockTimeout(), base.readOnly(), base.confirms()));
        }
        return Replies.DONE;
    }

    private void tighten(Profile old, Profile next) {
        if (!next.isAtLeastAsStrictAs(old)) {
            throw AgentRequester.loosens(
                    "give the profile " + old.name() + " " + String.join(", ", next.looserThan(old)),
                    "wardsql profile set " + old.name());
        } else if (!next.equals(old) && !Replies.sharedNames(context).containsAll(users(old))) {
            context.approve("tighten the profile " + old.name() + " on all its connections, so that it no longer has "
                    + String.join(", ", old.looserThan(next)));
        }
        save(next);
    }

    private void save(Profile profile) {
        profiles.save(profile, AgentRequester.thatOnlyTightens("wardsql profile set " + profile.name()));
    }

    private List<String> users(Profile profile) {
        return connections.list().stream()
                .filter(saved -> saved.profile().name().equals(profile.name()))
                .map(SavedConnection::name)
                .toList();
    }

    private static Profile changed(Profile old, String part, String value) {
        if (!Set.of("timeout", "lock_timeout", "read_only", "confirms").contains(part)) {
            throw Section.unknown();
        } else if (part.equals("read_only") && !value.matches("true|false")) {
            throw Replies.invalid("read_only is true or false.");
        }
        return new Profile(
                old.name(),
                old.colour(),
                part.equals("timeout") ? seconds(value) : old.timeout(),
                part.equals("lock_timeout") ? seconds(value) : old.lockTimeout(),
                part.equals("read_only") ? Boolean.parseBoolean(value) : old.readOnly(),
                part.equals("confirms") ? risks(value) : old.confirms());
    }

    private static Duration seconds(String value) {
        if (!value.matches("[1-9]\\d{0,8}")) {
            throw Replies.invalid("A timeout is a whole number of seconds, from 1.");
        }
        return Duration.ofSeconds(Long.parseLong(value));
    }

    private static Set<Risk> risks(String value) {
        return Stream.of(value.split("[ ,]+", -1))
                .filter(word -> !word.isEmpty())
                .map(word -> Risk.WAIVABLE.stream()
                        .filter(risk -> risk.toString().equals(word))
                        .findFirst()
                        .orElseThrow(() -> Replies.invalid("confirms takes some of: " + RISKS)))
                .collect(toSet());
    }

    private static String words(Collection<Risk> risks) {
        return risks.stream().sorted().map(Risk::toString).collect(joining(" "));
    }
}
