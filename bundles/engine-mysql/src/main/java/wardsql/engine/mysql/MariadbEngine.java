package wardsql.engine.mysql;

import org.osgi.service.component.annotations.Component;
import wardsql.api.engine.Engine;

/** MariaDB. */
@Component(service = Engine.class)
public final class MariadbEngine extends MysqlEngine {
    @Override
    public String id() {
        return "mariadb";
    }
}
