"""A study's results as one HTML file, with a paragraph on its methods. Slow to import."""

from django.template.loader import render_to_string

from earwitness.workbench.charts import to_svg
from earwitness.workbench.ears.charts import draw_systems, draw_verdicts
from earwitness.workbench.reports import embedded, stylesheets
from listen.models import Study
from listen.results.analysis import analyse
from listen.results.methods_text import methods_paragraph
from listen.results.systems import SystemResults
from listen.results.tables import differences_table, legend, main_table


def report_html(study: Study) -> str:
    results = analyse(study)
    chart = draw_systems(results) if isinstance(results, SystemResults) else draw_verdicts(results)
    context = {
        "study": study,
        "results": results,
        "style": stylesheets("ears.css"),
        "chart": embedded(to_svg(chart)) if results.counted else "",
        "table": main_table(results),
        "legend": legend(results),
        "differences": isinstance(results, SystemResults) and differences_table(results.differences),
        "methods": methods_paragraph(results),
    }
    return render_to_string("ears/report.html", context)
