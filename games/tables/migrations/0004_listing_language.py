from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tables", "0003_admission_inherited")]

    operations = [
        migrations.AddField(
            model_name="listing", name="language", field=models.TextField(null=True)
        ),
        migrations.RunSQL(
            "UPDATE tables_listing SET language = 'en' WHERE game = 'breadcrumbs'",
            migrations.RunSQL.noop,
        ),
    ]
