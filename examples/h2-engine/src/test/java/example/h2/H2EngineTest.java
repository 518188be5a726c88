package example.h2;

import java.nio.file.Path;
import java.sql.DriverManager;
import java.util.List;
import wardsql.contract.EngineContract;

class H2EngineTest extends EngineContract {
    @Override
    protected Subject create(Path folder, List<String> statements) throws Exception {
        execute(DriverManager.getConnection("jdbc:h2:" + folder.resolve("shop")), statements);
        return new Subject(new H2Engine(), "h2:" + folder.resolve("shop.mv.db"));
    }

    @Override
    protected boolean hasPlans() {
        return false;
    }
}
