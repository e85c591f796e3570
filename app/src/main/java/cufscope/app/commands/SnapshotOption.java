package cufscope.app.commands;

import cufscope.app.cli.CommandFailure;
import cufscope.app.cli.Sources;
import cufscope.gpu.record.SnapshotChoice;
import cufscope.model.Detail;
import cufscope.model.facts.Argument;
import cufscope.model.facts.Kernel;
import cufscope.model.facts.NameCase;
import cufscope.model.facts.ParameterBlock;
import cufscope.model.facts.Passing;
import cufscope.model.options.Options;
import cufscope.model.project.UnreadableInputException;
import cufscope.model.words.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads {@code KERNEL:ARGUMENT[@N]}. The agent knows no dummies, so a name becomes a position here. */
final class SnapshotOption {
    private static final Pattern FORM =
            Pattern.compile("([\\w$.]+):(?:([1-9]\\d{0,3})|([A-Za-z][\\w$]*))(?:@([1-9]\\d{0,8}))?");
    private static final int NAMES_SHOWN = 8;

    private SnapshotOption() {}

    static SnapshotChoice read(String text, List<Path> sources) throws UnreadableInputException {
        Matcher form = FORM.matcher(text);
        if (!form.matches()) {
            throw wrong("'" + text + "' is not KERNEL:ARGUMENT[@N], such as relax:u@100. Numbers count from 1.");
        }
        String kernel = form.group(1);
        int launch = form.group(4) == null ? 1 : Integer.parseInt(form.group(4));
        if (form.group(2) != null) {
            return new SnapshotChoice(kernel, Integer.parseInt(form.group(2)) - 1, launch);
        }
        List<Kernel> all;
        try {
            all = Sources.analyze(sources, Options.NONE, Detail.FACTS).kernels();
        } catch (UnreadableInputException none) {
            throw wrong(none.getMessage() + " Name the kernel's file with --sources, or give the argument's position.");
        }
        List<SnapshotChoice> choices = all.stream()
                .filter(each -> each.name().equalsIgnoreCase(kernel) || kernel.equals(each.entryName()))
                .map(each -> new SnapshotChoice(
                        kernel.equals(each.entryName()) ? kernel : NameCase.folded(each.name()),
                        slot(each, form.group(3)),
                        launch))
                .distinct()
                .toList();
        if (choices.size() != 1) {
            throw wrong((choices.isEmpty() ? "The sources hold no kernel" : "Several kernels are") + " named '" + kernel
                    + "'. Name its file with --sources, or give the argument's position.");
        }
        return choices.getFirst();
    }

    private static int slot(Kernel kernel, String dummy) {
        List<String> names = kernel.arguments().stream().map(Argument::name).toList();
        int argument = IntStream.range(0, names.size())
                .filter(i -> names.get(i).equalsIgnoreCase(dummy))
                .findFirst()
                .orElseThrow(() -> wrong(kernel.name() + " has no dummy '" + dummy + "'."
                        + (names.isEmpty() ? "" : " It has " + Words.listed(names, NAMES_SHOWN) + ".")));
        if (kernel.arguments().get(argument).passing() == Passing.VALUE) {
            throw wrong("'" + dummy + "' is passed by value, and every recording holds it.");
        }
        int slot = kernel.parameters().slots().stream()
                .map(ParameterBlock.Slot::argument)
                .toList()
                .indexOf(argument);
        if (slot < 0) {
            throw wrong("The parameters of " + kernel.name() + " are unknown. Give the argument's position.");
        }
        return slot;
    }

    private static CommandFailure wrong(String message) {
        return CommandFailure.badInput("--snapshot: " + message);
    }
}
