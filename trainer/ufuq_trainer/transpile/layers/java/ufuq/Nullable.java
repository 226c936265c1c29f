package ufuq;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** What can be absent. In the Maven jar this is JetBrains' annotation, which Kotlin enforces. */
@Documented
@Target({ ElementType.METHOD, ElementType.FIELD, ElementType.PARAMETER, ElementType.TYPE_USE })
@interface Nullable {}
