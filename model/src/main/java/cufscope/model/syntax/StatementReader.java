package cufscope.model.syntax;

import cufscope.model.facts.Location;
import cufscope.model.facts.Message;
import cufscope.model.options.SourceForm;
import cufscope.model.source.Prescanned;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads one statement at a time, recovering from an error at its end. */
final class StatementReader {
    /** What may come next, which settles {@code REALFUNCTIONF(X)} and {@code module procedure p}. */
    enum Context {
        FILE,
        CONTAINED,
        INTERFACE,
        BINDINGS,
        BODY
    }

    private final Prescanned source;
    private final Cursor in;
    private final Expressions expressions;
    private final Actions actions;
    private final Constructs constructs;
    private final Specifications specifications;
    private final Headers headers;
    private final Directives directives;
    private final SyntaxErrors errors;
    private final Map<String, Integer> unparsed = new HashMap<>();
    private int lastFailed = -1;
    private int label;
    private boolean executing;
    private @Nullable Parsed returned;

    StatementReader(Prescanned source) {
        this.source = source;
        errors = new SyntaxErrors(source);
        in = new Cursor(source.text().characters().toString(), source.form() == SourceForm.FIXED);
        expressions = new Expressions(in);
        actions = new Actions(in, expressions);
        constructs = new Constructs(in, expressions, actions, this::fail);
        specifications = new Specifications(in, expressions);
        headers = new Headers(in, expressions, this::fail);
        directives = new Directives(
                in, expressions, message -> errors.warn(source.text().locate(in.start(), in.end()), message));
    }

    /** Null at the end of the file. */
    @Nullable
    Parsed next(Context context) {
        Parsed again = returned;
        returned = null;
        if (again != null || !in.nextStatement()) {
            return again;
        }
        expressions.beginStatement();
        label = in.digits();
        in.restartStatement();
        try {
            Parsed parsed = statement(context);
            in.expectEnd();
            executing = !(parsed instanceof Header || parsed instanceof Declaration.Entities)
                    && (executing || (parsed instanceof Action && !(parsed instanceof Offload)));
            return parsed;
        } catch (SyntaxError error) {
            return recover(error, context);
        }
    }

    private Parsed recover(SyntaxError error, Context context) {
        expressions.beginStatement();
        Header header = headers.salvage();
        boolean firstWordFailed = error.position <= in.endOfName(in.start());
        if (header == null && firstWordFailed && context == Context.BODY && source.missingHeader() != null) {
            Declaration.Entities declared = specifications.macroDeclaration(executing);
            if (declared != null && declared.type() instanceof TypeSpec.Macro macro) {
                errors.takenForType(macro.spelling(), source.text().locate(in.start(), in.end()));
                return declared;
            }
        }
        fail(error);
        executing &= header == null;
        return header != null ? header : new Declaration.Gap(in.start(), in.end());
    }

    /** Has the next call give this statement again. */
    void giveBack(Parsed parsed) {
        returned = parsed;
    }

    /** The last statement's label, or 0. */
    int label() {
        return label;
    }

    /** Reports a fault of structure, unless an unparsed statement since {@code since} may be its cause. */
    void misplaced(Node place, int since, Message message) {
        if (lastFailed < since) {
            errors.add(source.text().locate(place.start(), place.end()), message);
        }
    }

    SyntaxTree finish(List<Unit> units) {
        return new SyntaxTree(source, units, errors.diagnostics(), unparsed, directives.models());
    }

    private Parsed statement(Context context) {
        if (in.peek() == '!') {
            return directives.directive();
        } else if (in.atEnd()) {
            return new Marker.Nothing(in.start(), in.end());
        }
        Parsed parsed = context == Context.BINDINGS ? specifications.bindings() : null;
        if (parsed != null) {
            return parsed;
        } else if (actions.atAssignment()) {
            return actions.assignment();
        }
        parsed = switch (context) {
            case FILE -> headers.programUnit();
            case CONTAINED -> headers.contained();
            case INTERFACE -> in.sees("module procedure") ? null : headers.subprogram();
            case BINDINGS, BODY -> null;
        };
        return parsed != null ? parsed : bodyStatement();
    }

    private Parsed bodyStatement() {
        int start = in.position();
        in.optionalName();
        boolean named = in.position() > start && !in.sees("::") && in.peek() == ':';
        in.reset(start);
        String name = named ? in.name().name() : "";
        if (named) {
            in.expect(':');
        }
        Parsed parsed = constructs.statement(name);
        if (parsed == null && in.keyword("entry")) {
            parsed = new Declaration.Entry(in.start(), in.end(), headers.entry());
        }
        parsed = parsed != null ? parsed : in.sees("assignment") ? null : actions.statement();
        parsed = parsed != null ? parsed : specifications.statement();
        if (parsed == null) {
            Header header = headers.subprogram();
            if (header != null) {
                return header;
            }
            throw in.expected("a Fortran statement");
        }
        return parsed;
    }

    private void fail(SyntaxError error) {
        if (lastFailed == in.start()) {
            return;
        }
        lastFailed = in.start();
        Location statement = source.text().locate(in.start(), in.end());
        Location place = source.text().locate(error.position, error.position + 1);
        unparsed.merge(statement.file(), 1, Integer::sum);
        errors.unparsed(
                place.file().equals(statement.file()) ? place : statement,
                error.fault,
                source.text().substring(in.start(), in.end()),
                Math.clamp(error.position - in.start(), 0, in.end() - in.start()));
    }
}
