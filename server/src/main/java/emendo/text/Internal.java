package emendo.text;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Public only so that another package can use it. It is not offered, and may change or go. */
@Internal
@Documented
@Retention(RetentionPolicy.RUNTIME)
public @interface Internal {}
