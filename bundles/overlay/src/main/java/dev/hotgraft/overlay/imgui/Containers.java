package dev.hotgraft.overlay.imgui;

import dev.hotgraft.api.ui.Column;
import dev.hotgraft.api.ui.Ui;
import imgui.ImGui;
import imgui.flag.ImGuiCol;
import imgui.flag.ImGuiStyleVar;
import imgui.flag.ImGuiTableColumnFlags;
import imgui.flag.ImGuiTableFlags;
import imgui.flag.ImGuiTreeNodeFlags;
import imgui.flag.ImGuiWindowFlags;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The widgets that have contents. Each closes its scope whatever those throw. */
final class Containers {

    private static final float LOWEST_FILL = 100;

    private final Labels labels;
    private final float scale;
    private final Set<Integer> seen = new HashSet<>();
    private boolean inRows;
    private boolean inTable;

    Containers(Labels labels, float scale) {
        this.labels = labels;
        this.scale = scale;
    }

    boolean isInRows() {
        return inRows;
    }

    boolean isInTable() {
        return inTable;
    }

    private static void within(Runnable body, Runnable close) {
        try {
            body.run();
        } finally {
            close.run();
        }
    }

    private void withLayout(boolean rows, boolean table, Runnable body) {
        boolean outerRows = inRows;
        boolean outerTable = inTable;
        inRows = rows;
        inTable = table;
        within(body, () -> {
            inRows = outerRows;
            inTable = outerTable;
        });
    }

    float width(float size) {
        return Math.max(size > 0 ? size * scale : ImGui.getContentRegionAvailX() + size * scale, 1);
    }

    float height(float size) {
        return size > 0
                ? Math.max(size * scale, 1)
                : Math.max(ImGui.getContentRegionAvailY() + size * scale, LOWEST_FILL * scale);
    }

    int distinctCount() {
        return seen.size();
    }

    private void named(String name, Runnable body) {
        seen.add(labels.push(name));
        within(body, ImGui::popID);
    }

    void keyed(String key, Runnable body) {
        labels.pushUnique(key.hashCode());
        within(body, ImGui::popID);
    }

    void disabled(boolean disabled, Runnable body) {
        ImGui.beginDisabled(disabled);
        within(body, ImGui::endDisabled);
    }

    void tree(String label, Runnable body) {
        named(label, () -> {
            boolean open = ImGui.treeNodeEx(Labels.label(label), ImGuiTreeNodeFlags.SpanAvailWidth);
            labels.note(label);
            if (open) {
                within(body, ImGui::treePop);
            }
        });
    }

    void region(String name, float width, float height, Runnable body) {
        named(name, () -> {
            // Two that stand side by side need more room between them than two buttons do.
            if (ImGui.getCursorScreenPosX() > ImGui.getItemRectMaxX()
                    && ImGui.getCursorScreenPosY() < ImGui.getItemRectMaxY()) {
                ImGui.setCursorPosX(ImGui.getCursorPosX() + Math.round(8 * scale));
            }
            boolean shows = ImGui.beginChild("region", width(width), height(height));
            within(shows ? () -> withLayout(false, false, body) : () -> {}, ImGui::endChild);
        });
    }

    void list(String name, int count, float height, boolean follows, IntConsumer row) {
        named(name, () -> {
            ImGui.pushStyleColor(ImGuiCol.ChildBg, Theme.WELL);
            ImGui.pushStyleVar(ImGuiStyleVar.WindowPadding, Math.round(10 * scale), Math.round(8 * scale));
            int flags = ImGuiWindowFlags.AlwaysUseWindowPadding | (follows ? ImGuiWindowFlags.HorizontalScrollbar : 0);
            boolean shows = ImGui.beginChild("list", width(Ui.FILL), height(height), false, flags);
            ImGui.popStyleVar();
            ImGui.popStyleColor();
            within(shows ? () -> drawList(count, follows, row) : () -> {}, ImGui::endChild);
        });
    }

    private void drawList(int count, boolean follows, IntConsumer row) {
        if (!follows) {
            rows(count, row);
            return;
        }
        ImGui.pushStyleVar(ImGuiStyleVar.ItemSpacing, ImGui.getStyle().getItemSpacingX(), Math.round(3 * scale));
        within(() -> rows(count, row), ImGui::popStyleVar);
        if (ImGui.getScrollY() >= ImGui.getScrollMaxY() - 1) {
            ImGui.setScrollHereY(1);
        }
    }

    /** Draws the rows that are in view. */
    void rows(int count, IntConsumer row) {
        withLayout(
                true,
                false,
                () -> Clipper.forEach(count, index -> {
                    float top = ImGui.getCursorPosY();
                    ImGui.pushID(index);
                    within(() -> row.accept(index), () -> {
                        ImGui.popID();
                        // ImGui measures a row, and cannot do with one of no height.
                        if (ImGui.getCursorPosY() < top + ImGui.getTextLineHeight()) {
                            ImGui.dummy(1, ImGui.getTextLineHeight());
                        }
                    });
                }));
    }

    /** With no height it is as high as its rows. */
    void table(String name, List<Column> columns, int count, @Nullable Float height, Ui.Cell cell) {
        boolean titled = columns.stream().anyMatch(column -> !column.title().isEmpty());
        int flags = ImGuiTableFlags.NoSavedSettings
                | (titled ? ImGuiTableFlags.RowBg | ImGuiTableFlags.PadOuterX : 0)
                | (height == null ? 0 : ImGuiTableFlags.ScrollY);
        named(name, () -> {
            if (ImGui.beginTable("table", columns.size(), flags, 0, height == null ? 0 : height(height))) {
                within(
                        () -> withLayout(height != null, true, () -> drawTable(columns, titled, count, cell)),
                        ImGui::endTable);
            }
        });
    }

    private void drawTable(List<Column> columns, boolean titled, int count, Ui.Cell cell) {
        double weights = columns.stream().mapToDouble(Column::weight).sum();
        for (Column column : columns) {
            ImGui.tableSetupColumn(Labels.plain(column.title()), ImGuiTableColumnFlags.WidthStretch, (float)
                    Math.max(column.weight() / weights, 1e-3));
        }
        if (titled) {
            ImGui.tableSetupScrollFreeze(0, 1);
            ImGui.tableHeadersRow();
        }
        IntConsumer row = index -> {
            ImGui.tableNextRow(0, ImGui.getTextLineHeight());
            for (int column = 0; column < columns.size(); column++) {
                ImGui.tableNextColumn();
                ImGui.pushID((long) index * columns.size() + column);
                try {
                    cell.draw(index, column);
                } finally {
                    ImGui.popID();
                }
            }
        };
        if (inRows) {
            Clipper.forEach(count, row);
        } else {
            IntStream.range(0, count).forEach(row);
        }
    }
}
