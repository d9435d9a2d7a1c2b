# Model-written; not clinically reviewed. Format: docs/tasks.md
# What the retrieval task takes for evidence, beside the packs' clues.

# A reader may count these where they are clues, but loses nothing by leaving them out.
optional: [african_ancestry, ashkenazi_ancestry, jewish_ancestry, mediterranean_ancestry, ancestry_told, routine_visit, asymptomatic]
