package org.minojudge.web.backup;

import java.math.BigDecimal;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Base64;
import java.util.Locale;
import org.minojudge.web.db.Database;
import org.minojudge.web.db.StorageException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.JsonNode;

/** How the values of a column travel as JSON, the same from H2 as from PostgreSQL. */
enum ColumnType {
    WHOLE(Types.BIGINT),
    DECIMAL(Types.NUMERIC),
    FLOATING(Types.DOUBLE),
    TRUTH(Types.BOOLEAN),
    TEXT(Types.VARCHAR),
    BYTES(Types.BINARY),
    MOMENT(Types.TIMESTAMP_WITH_TIMEZONE);

    private final int sqlType;

    ColumnType(int sqlType) {
        this.sqlType = sqlType;
    }

    /** From a type's name in {@code information_schema}. */
    static ColumnType named(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "bigint", "integer", "smallint" -> WHOLE;
            case "numeric" -> DECIMAL;
            case "double precision" -> FLOATING;
            case "boolean" -> TRUTH;
            case "character varying" -> TEXT;
            case "bytea", "binary varying" -> BYTES;
            case "timestamp with time zone" -> MOMENT;
            default -> throw new StorageException("A backup cannot hold a column of the type " + name + ".");
        };
    }

    void write(ResultSet row, int column, JsonGenerator json) throws SQLException {
        if (row.getObject(column) == null) {
            json.writeNull();
            return;
        }
        switch (this) {
            case WHOLE -> json.writeNumber(row.getLong(column));
            case DECIMAL -> json.writeString(row.getBigDecimal(column).toPlainString());
            case FLOATING -> json.writeString(Double.toString(row.getDouble(column)));
            case TRUTH -> json.writeBoolean(row.getBoolean(column));
            case TEXT -> json.writeString(row.getString(column));
            case BYTES -> json.writeBinary(row.getBytes(column));
            case MOMENT ->
                json.writeString(
                        row.getObject(column, OffsetDateTime.class).toInstant().toString());
        }
    }

    void bind(JsonNode value, PreparedStatement insert, int column) throws SQLException {
        if (value.isNull()) {
            insert.setNull(column, sqlType);
            return;
        }
        switch (this) {
            case WHOLE -> insert.setLong(column, value.longValue());
            case DECIMAL -> insert.setBigDecimal(column, new BigDecimal(value.stringValue()));
            case FLOATING -> insert.setDouble(column, Double.parseDouble(value.stringValue()));
            case TRUTH -> insert.setBoolean(column, value.booleanValue());
            case TEXT -> insert.setString(column, Database.storable(value.stringValue()));
            case BYTES -> insert.setBytes(column, Base64.getDecoder().decode(value.stringValue()));
            case MOMENT ->
                insert.setObject(column, Instant.parse(value.stringValue()).atOffset(ZoneOffset.UTC));
        }
    }
}
