<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
<url><loc>{{ base_url }}</loc></url>
{%- for entry in pages %}
<url><loc>{{ base_url }}{{ entry.lang }}/{{ entry.page | url }}.html</loc>
{%- for other in entry.languages %}
<xhtml:link rel="alternate" hreflang="{{ other }}" href="{{ base_url }}{{ other }}/{{ entry.page | url }}.html"/>
{%- endfor %}
</url>
{%- endfor %}
</urlset>
