package wardsql.ui.chat.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class CallDetailsTest {
    @Test
    void readsAPage() {
        assertThat(CallDetails.rows("{\"columns\":[\"a\",\"b\"],\"rows\":[[1,null]]}"))
                .contains(new CallDetails.Rows(List.of(List.of("a", "b"), List.of("1", "NULL")), 1));
    }

    @Test
    void showsAnythingElseAsItIs() {
        assertThat(CallDetails.rows("{\"columns\":[\"a\"],\"rows\":[[1…")).isEmpty();
        assertThat(CallDetails.message("{\"code\":\"denied\",\"message\":\"No.\"}", true))
                .isEqualTo("No.");
        assertThat(CallDetails.message("CREATE TABLE t (", true)).isEqualTo("CREATE TABLE t (");
    }
}
