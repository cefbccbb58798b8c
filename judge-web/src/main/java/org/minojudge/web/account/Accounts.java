package org.minojudge.web.account;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.statement.StatementContext;
import org.minojudge.web.db.Database;
import org.minojudge.web.db.DuplicateKeyException;
import org.minojudge.web.db.Transaction;
import org.minojudge.web.http.HttpError;
import org.minojudge.web.http.Role;
import org.minojudge.web.http.User;
import org.minojudge.web.permission.May;

/** Finds and makes accounts. A call inside a transaction joins it. */
public final class Accounts {
    private final Database database;
    private final Passwords passwords;
    private final Clock clock;
    private final boolean passwordsOn;
    private volatile Predicate<String> reserved = usernameKey -> false;

    /** An account and its generated password, which is kept nowhere and can be shown only now. */
    public record Issued(Account account, String password) {
        @Override
        public String toString() {
            return account.toString();
        }
    }

    Accounts(Database database, Passwords passwords, boolean passwordsOn, Clock clock) {
        this.passwordsOn = passwordsOn;
        this.database = database;
        this.passwords = passwords;
        this.clock = clock;
    }

    public Optional<Account> find(long id) {
        return findAll(List.of(id)).values().stream().findFirst();
    }

    /** In any letter case. */
    public Optional<Account> find(String username) {
        if (!Names.isUsername(username)) {
            return Optional.empty();
        }
        return database.read(
                handle -> handle.select("SELECT * FROM account WHERE username_key = ?", Names.key(username))
                        .map(Accounts::read)
                        .findOne());
    }

    /** Whether an account has one of these usernames, which are in lower case. */
    public boolean isAnyTaken(Collection<String> usernameKeys) {
        return database.read(handle -> handle.createQuery(
                        "SELECT id FROM account WHERE username_key IN (SELECT * FROM UNNEST(CAST(:keys AS VARCHAR ARRAY))) LIMIT 1")
                .bindArray("keys", String.class, usernameKeys)
                .mapTo(Long.class)
                .findOne()
                .isPresent());
    }

    /** Lets rosters hold usernames, in lower case, for accounts that they are about to make. */
    public void reserveUsernames(Predicate<String> isReserved) {
        reserved = isReserved;
    }

    /** Call it in the transaction that gives an account the username. */
    void requireUnreserved(String username) {
        if (reserved.test(Names.key(username))) {
            throw taken(username);
        }
    }

    /** For links: an account that was once called so is found too. */
    public Optional<Account> findByAnyName(String username) {
        return find(username)
                .or(() -> database.read(handle -> handle.select(
                                        "SELECT account_id FROM account_former_name WHERE username_key = ?",
                                        Names.key(username))
                                .mapTo(Long.class)
                                .findOne())
                        .flatMap(this::find));
    }

    /** By id, in one query. */
    public Map<Long, Account> findAll(Collection<Long> ids) {
        if (ids.isEmpty()) {
            return Map.of();
        }
        return database.read(handle -> handle.createQuery("SELECT * FROM account WHERE id IN (<ids>)")
                .bindList("ids", List.copyOf(ids))
                .map(Accounts::read)
                .collect(Collectors.toMap(Account::id, account -> account)));
    }

    /** The usernames by these addresses, which are in lower case. One that several accounts have is left out. */
    public Map<String, String> usernamesByEmail(Collection<String> addresses) {
        return database.read(handle -> handle.createQuery("""
                        SELECT LOWER(email) AS address, MIN(username) AS username FROM account
                        WHERE LOWER(email) = ANY(:addresses) AND email <> '' GROUP BY LOWER(email) HAVING COUNT(*) = 1""")
                .bindArray("addresses", String.class, addresses)
                .map((row, context) -> Map.entry(row.getString("address"), row.getString("username")))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    /** Those whose username, name or organization holds the text, in the order of usernames, after the given one. */
    public List<Account> search(String text, Optional<Role> role, String after, int limit) {
        String pattern = "%" + Names.line("q", text).replaceAll("[!%_]", "!$0") + "%";
        // Few accounts hold a text, and H2 finds those sooner in the table's own order than by the index of usernames.
        String key = text.isBlank() ? "username_key" : "username_key || ''";
        return database.read(handle -> handle.createQuery("""
                        SELECT * FROM account
                        WHERE (username_key ILIKE :text ESCAPE '!' OR display_name ILIKE :text ESCAPE '!'
                               OR organization ILIKE :text ESCAPE '!')
                          AND %1$s > :after AND role LIKE :role AND NOT archived
                        ORDER BY %1$s LIMIT :limit""".formatted(key))
                .bind("after", Names.key(after))
                .bind("role", role.map(Role::id).orElse("%"))
                .bind("text", pattern)
                .bind("limit", limit)
                .map(Accounts::read)
                .list());
    }

    /** Throws a 400 for a poor password, and a 409 for a username that is taken. */
    public Account create(NewAccount account, String password) {
        Passwords.requireAcceptable(password);
        return insert(account, passwords.hash(password));
    }

    /** Throws a 409 for a username that is taken. */
    public Account create(NewAccount account, GeneratedPassword password) {
        return insert(account, password.hash());
    }

    /** Hashing is slow, so call this before a transaction, which on H2 holds up every other writer. */
    public GeneratedPassword generatePassword() {
        return passwords.generate();
    }

    public static boolean isAcceptablePassword(String password) {
        return Passwords.isAcceptable(password);
    }

    /** For one that comes in a file. Nobody knows how it was made, so it gets the hash of one that a person chose. */
    public GeneratedPassword hashChosen(String password) {
        Passwords.requireAcceptable(password);
        return new GeneratedPassword(password, passwords.hash(password));
    }

    /** Makes all of the accounts, with generated passwords, or none: a username that is taken is a 409 that names it. */
    public List<Issued> createAll(List<NewAccount> accounts) {
        List<GeneratedPassword> generated =
                Stream.generate(this::generatePassword).limit(accounts.size()).toList();
        return database.transaction(transaction -> IntStream.range(0, accounts.size())
                .mapToObj(i -> new Issued(
                        create(accounts.get(i), generated.get(i)),
                        generated.get(i).password()))
                .toList());
    }

    /** The address resets the password, so a roster gives it only to an account that it has just made. */
    public void setEmail(User writer, long id, String address) {
        String checked = EmailAddress.optional("email", address);
        database.write(transaction -> transaction
                .handle()
                .execute(
                        "UPDATE account SET email = ?, email_from_instructor = ? WHERE id = ?",
                        checked,
                        !May.runSite(writer),
                        id));
    }

    public boolean isSignUpOpen() {
        return database.read(handle -> handle.select("SELECT sign_up_open FROM account_policy")
                .mapTo(boolean.class)
                .one());
    }

    /** Whom people ask for help with signing in; empty if no organizer has said. */
    public String contact() {
        return database.read(handle -> handle.select("SELECT contact FROM account_policy")
                .mapTo(String.class)
                .one());
    }

    /** Says whether that is a change. */
    public boolean setContact(String contact) {
        return database.transaction(transaction -> transaction
                        .handle()
                        .execute("UPDATE account_policy SET contact = ? WHERE contact <> ?", contact, contact)
                > 0);
    }

    public boolean arePasswordsOn() {
        return passwordsOn;
    }

    public void requirePasswordsOn() {
        if (!passwordsOn) {
            throw HttpError.of(409, "signin.passwords-off");
        }
    }

    /** Whether it has one that works. */
    public boolean hasPassword(long id) {
        return !passwordHash(id).equals(Passwords.NONE);
    }

    /** Says whether it had one that works. */
    public boolean removePassword(long id) {
        boolean had = hasPassword(id);
        setPasswordHash(id, Passwords.NONE);
        return had;
    }

    Account signUp(NewAccount account, String password) {
        if (!passwordsOn) {
            throw HttpError.forbidden("signin.passwords-off");
        }
        if (!isSignUpOpen()) {
            throw HttpError.forbidden("account.sign-up-closed");
        }
        return create(account, password);
    }

    /** The account as it is now, which nobody else can change until the transaction ends. */
    public Account lock(Transaction transaction, long id) {
        return transaction
                .handle()
                .select("SELECT * FROM account WHERE id = ? AND NOT deleted FOR UPDATE", id)
                .map(Accounts::read)
                .findOne()
                .orElseThrow(HttpError::notFound);
    }

    /** {@link Passwords#NONE} also for a password that does not work while passwords are off. */
    String passwordHash(long id) {
        return database.read(handle -> handle.select(
                        "SELECT password_hash FROM account WHERE id = ? AND (password_from_terminal OR ?)",
                        id,
                        passwordsOn)
                .mapTo(String.class)
                .findOne()
                .orElse(Passwords.NONE));
    }

    /** Links that were sent by mail end. */
    void setPasswordHash(long id, String hash) {
        database.write(transaction -> {
            transaction
                    .handle()
                    .execute(
                            "UPDATE account SET password_hash = ?, password_from_terminal = FALSE, password_from_instructor = FALSE WHERE id = ?",
                            hash,
                            id);
            MailLinks.endAll(transaction, id);
        });
    }

    /** The present password then works even while passwords are off. */
    void markPasswordFromTerminal(long id) {
        database.write(transaction ->
                transaction.handle().execute("UPDATE account SET password_from_terminal = TRUE WHERE id = ?", id));
    }

    Account insert(NewAccount account, String passwordHash) {
        try {
            return database.durably(transaction -> {
                if (find(account.username()).isPresent()) {
                    throw taken(account.username());
                }
                requireUnreserved(account.username());
                transaction
                        .handle()
                        .createUpdate("""
                                INSERT INTO account
                                    (username, username_key, display_name, organization, role, password_hash, created_at)
                                VALUES (:username, :key, :name, :organization, :role, :hash, :now)""")
                        .bind("username", account.username())
                        .bind("key", Names.key(account.username()))
                        .bind("name", account.displayName())
                        .bind("organization", account.organization())
                        .bind("role", account.role().id())
                        .bind("hash", passwordHash)
                        .bind("now", clock.instant())
                        .execute();
                return find(account.username()).orElseThrow();
            });
        } catch (DuplicateKeyException lostRace) {
            throw taken(account.username());
        }
    }

    private static HttpError taken(String username) {
        return HttpError.of(409, "account.username-taken", username).inField("username");
    }

    static Account read(ResultSet row, StatementContext context) throws SQLException {
        return new Account(
                row.getLong("id"),
                row.getString("username"),
                row.getString("display_name"),
                row.getString("organization"),
                Role.valueOf(row.getString("role").toUpperCase(Locale.ROOT)),
                row.getBoolean("disabled") || row.getBoolean("archived"),
                row.getBoolean("archived"),
                row.getBoolean("deleted"),
                row.getTimestamp("created_at").toInstant());
    }
}
