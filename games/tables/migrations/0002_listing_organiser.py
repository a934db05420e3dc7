from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("events", "0003_shared_texts"), ("tables", "0001_initial")]

    operations = [
        # The lobby is emptied, so that it is projected again from the log with its new columns.
        migrations.RunSQL(
            [
                "TRUNCATE tables_attendance, tables_listing",
                "DELETE FROM events_checkpoint WHERE name = 'lobby'",
            ],
            migrations.RunSQL.noop,
        ),
        migrations.AddField(
            model_name="listing", name="organiser", field=models.UUIDField(null=True)
        ),
        migrations.AddField(
            model_name="listing", name="bots_only", field=models.BooleanField(default=False)
        ),
    ]
